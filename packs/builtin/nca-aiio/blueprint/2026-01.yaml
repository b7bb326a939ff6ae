document: "4694224. Jan26"
dated: 2026-01
minutes: 60
questions_min: 50
questions_max: 50
price: 125
currency: USD
valid_months: 24
prerequisites: >-
  Entry level. The vendor recommends a computing degree, time spent in enterprise data centers, and a good grasp of the
  ideas of AI and machine learning.
responsibilities:
  - Know what AI workloads and use cases look like
  - Tell the concepts of AI and of machine learning apart
  - Explain what is particular about data center operations for AI
  - Know the basic networking requirements of an AI environment
  - Know GPUs and DPUs well, and how their architecture differs from a CPU's
  - Help a professional administrator to operate an AI data center
  - Know the essentials of cluster orchestration and management, job scheduling and monitoring
  - Explain how AI workloads use virtualized environments
  - Know the NVIDIA software and hardware that go into an AI deployment
domains:
  - title: Essential knowledge of AI
    weight: 38
    readings:
      - title: "AI Infrastructure and Operations Fundamentals (course), units 1, 2, 4, 5, 7 and 14"
      - title: NVIDIA TensorRT
      - title: "Deep Learning Training vs. Inference: Do You Know the Difference?"
      - title: Understanding Machine Learning Inference
      - title: Tips on Scaling Storage for AI Training and Inferencing
      - title: What Is Machine Learning (ML)?
      - title: "Machine Learning: What It Is and Why It Matters"
      - title: What Are Large Language Models Used For?
      - title: "NVIDIA GPU Operator: Simplifying GPU Management in Kubernetes"
      - title: "CPU vs. GPU: What's the Difference?"
    objectives:
      - code: 1.1
        text: Explain the layers of the NVIDIA software stack in an AI environment
      - code: 1.2
        text: Compare what training and inference require of an architecture, and the considerations for each
      - code: 1.3
        text: Tell the concepts of AI, machine learning and deep learning apart
      - code: 1.4
        text: Name the factors behind the recent rapid improvement and adoption of AI
      - code: 1.5
        text: Describe the main use cases of AI and the industries that have them
      - code: 1.6
        text: Say what purpose each of the various NVIDIA solutions serves, and its use case
      - code: 1.7
        text: Explain which software components serve the life cycle of AI, from development to deployment
      - code: 1.8
        text: Compare the architectures of a GPU and a CPU
  - title: Infrastructure for AI
    weight: 40
    readings:
      - title: "AI Infrastructure and Operations Fundamentals (course), units 4, 7.1, 7.4, 8, 10, 11 and 12.4"
      - title: Offloading and Isolating Data Center Workloads With NVIDIA BlueField DPU
      - title: NVIDIA DGX SuperPOD Reference Architecture
      - title: "Power Constraints and AI Workloads: The Hidden Challenges of High-Density Data Centers"
      - title: "High-Density Servers: Maximizing Efficiency and Performance in Data Centers"
      - title: Introduction to the NVIDIA DGX H100 System
      - title: InfiniBand Key Features
      - title: Modernizing GPU Network Data Transfer With NVIDIA NVSwitch
      - title: "Accelerating IO in the Modern Data Center: Network IO"
    objectives:
      - code: 2.1
        text: Work out the hardware requirements of a specific AI training task or use case
      - code: 2.2
        text: Scale GPU infrastructure up and out to suit different use cases
      - code: 2.3
        text: Know the key concepts and high-level specifications of a data center's power and cooling requirements
      - code: 2.4
        text: Weigh the advantages, challenges and considerations of on-prem and cloud infrastructure
      - code: 2.5
        text: Name the key components of an accelerated infrastructure cluster, and the considerations for each
      - code: 2.6
        text: Identify the requirements that a facility must meet
      - code: 2.7
        text: Work out the networking requirements of an AI workload
      - code: 2.8
        text: Explain the protocols and key concepts of data center networking
      - code: 2.9
        text: Match the options for a high-speed data center network to their use cases
      - code: 2.10
        text: Describe what purpose a DPU serves in a data center, and its benefits
  - title: Operations for AI
    weight: 22
    readings:
      - title: "AI Infrastructure and Operations Fundamentals (course), units 5, 8, 13 and 14"
      - title: Baseboard Management Controller
      - title: NVIDIA Base Command
      - title: NVIDIA DCGM
      - title: Out-of-Band Management Networks
      - title: Kubernetes Documentation
      - title: Let's Explore the Importance of Job Scheduling in a Cloud Environment
      - title: What Is a Container?
      - title: "Slurm Workload Manager: Overview"
      - title: 6 Reasons for Low GPU Utilization and How to Improve It
      - title: NVIDIA Multi-Instance GPU (MIG)
    objectives:
      - code: 3.1
        text: Explain the essentials of management and monitoring in an AI data center
      - code: 3.2
        text: Explain the essentials of orchestration and job scheduling in an AI cluster
      - code: 3.3
        text: Name the key measures and criteria for monitoring GPUs
      - code: 3.4
        text: Name the key considerations in virtualizing accelerated infrastructure
