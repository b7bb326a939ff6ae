document: 3770900. Mar25
dated: 2025-03
minutes: 120
questions_min: 30
questions_max: 30
price: 500
currency: USD
valid_months: 24
prerequisites: Two to three years of hands-on data center work with NVIDIA hardware.
responsibilities:
  - Keep GPU servers and other AI compute hardware in service
  - Put GPU drivers and their software in place and set them up
  - Look after the AI software stack, from frameworks to data science libraries
  - Run container technology such as Docker and NGC
  - Set up and tune InfiniBand and Ethernet networks for AI work
  - Provide storage for AI data that is both fast enough and large enough
  - Bring DPUs into service and look after them
  - Watch the cluster's health and how its resources are used
  - Schedule workloads with tools such as Slurm and Kubernetes
  - Keep power and cooling efficient and within operating limits
domains:
  - title: Administration
    weight: 28
    readings:
      - title: NVIDIA Fleet Command
      - title: New Features for NVIDIA Fleet Command Deliver All-in-One Edge AI Management
      - title: Accelerated Edge AI With Metropolis and Fleet Command
      - title: New Features and Applications Make Deploying Edge AI Easy With NVIDIA Fleet Command
      - title: NVIDIA Fleet Command Scales Edge AI Services for Enterprises
      - title: Open an Interactive Remote Console
      - title: NVIDIA Base Command Manager
      - title: Troubleshooting, NVIDIA Container Toolkit 1.17.3
      - title: NVIDIA Multi-Instance GPU User Guide r560
      - title: Product Overview, NVIDIA DGX Cloud Run:ai
      - title: Install Administrator CLI, Run:ai
      - title: Slurm Documentation
      - title: How to Build Your GPU Cluster
    objectives:
      - code: 1.1
        text: Administer edge sites with Fleet Command
      - code: 1.2
        text: Run and administer a Slurm cluster
      - code: 1.3
        text: Design the architecture of a data center for AI workloads
      - code: 1.4
        text: Administer the Run:ai platform
      - code: 1.5
        text: Configure MIG partitions for AI and HPC work
  - title: Workload Management
    weight: 20
    readings:
      - title: NVIDIA System Management Interface
      - title: Manage Builders, Docker Docs
      - title: NVIDIA Bright Cluster Manager
      - title: NVIDIA Container Toolkit
      - title: DCGM Diagnostics
      - title: Provisioning Nodes, NVIDIA DGX SuperPOD
      - title: DGX SuperPOD User Guide
      - title: Split-Brain Recovery in HA Installation
      - title: Kubernetes Concepts
      - title: kubectl Quick Reference
    objectives:
      - code: 2.1
        text: Run and administer a Kubernetes cluster
      - code: 2.2
        text: Troubleshoot issues with system management tools like DCGM, NVSM and nvidia-smi
      - code: 2.3
        text: Administer BCM and the provisioning of a cluster
  - title: Install and Deploy
    weight: 32
    readings:
      - title: NVIDIA DOCA Software Framework
      - title: Base Command Platform User Guide
      - title: NVIDIA Cloud Native Technologies
      - title: Kubernetes Deployment, NVIDIA DGX BasePOD
      - title: DOCA Documentation
      - title: NVIDIA DOCA BlueMan Service Guide
      - title: NVIDIA DOCA Installation Guide for Linux
      - title: NGC User Guide
      - title: NGC-Certified Public Clouds
      - title: Docker Swarm vs Kubernetes
    objectives:
      - code: 3.1
        text: Install BCM and configure it
      - code: 3.2
        text: Use BCM to install Kubernetes on NVIDIA hosts and initialize it
      - code: 3.3
        text: Pull and deploy NGC containers
      - code: 3.4
        text: Deploy containers on a cloud VMI
      - code: 3.5
        text: Work out an AI data center's storage requirements
      - code: 3.6
        text: Deploy DOCA services on the Arm cores of a DPU
  - title: Troubleshooting and Optimization
    weight: 20
    readings:
      - title: Top Five Most Common Issues With Docker
      - title: Optimizing Data Movement in GPU Applications With the NVIDIA Magnum IO Developer Environment
      - title: Docker Container Logs
      - title: Installing Docker and the Docker Utility Engine for NVIDIA GPUs
      - title: NVIDIA Base Command Manager
      - title: Troubleshooting, NVIDIA Container Toolkit 1.17.3
      - title: Getting Started, NVIDIA DCGM
      - title: Fabric Manager for NVIDIA NVSwitch Systems
      - title: Containers for Deep Learning Frameworks User Guide
      - title: NVIDIA Magnum IO GPUDirect Storage
      - title: Upgrading UFM Software
      - title: NVIDIA UFM Enterprise User Manual
      - title: NVIDIA UFM High-Availability User Guide v5.5.0
      - title: NVIDIA Magnum IO
    objectives:
      - code: 4.1
        text: Troubleshoot Docker faults
      - code: 4.2
        text: Troubleshoot Fabric Manager on systems with NVLink and NVSwitch
      - code: 4.3
        text: Troubleshoot faults in Base Command Manager
      - code: 4.4
        text: Troubleshoot the components of Magnum IO
      - code: 4.5
        text: Troubleshoot poor storage performance
