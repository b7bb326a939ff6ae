- id: magnum-fail-loudly
  objectives: [4.4]
  stem: >-
    Jobs on a cluster sometimes run ten times slower, and their logs then say `Using network Socket`. You want such jobs
    to stop with an error instead. Which setting does that?
  choices:
    - wrong: "`NCCL_DEBUG=WARN`"
      why: That changes what is logged, and the job runs on.
    - right: "`NCCL_NET=IB`"
      why: NCCL then fails if that network is unavailable, instead of falling back.
    - wrong: "`NCCL_IB_HCA=mlx5`"
      why: That filters the adapters. With none found, NCCL still falls back.
    - wrong: "`NCCL_SOCKET_IFNAME=ib0`"
      why: That moves the TCP traffic to IPoIB.

- id: magnum-no-peermem
  objectives: [4.4]
  stem: >-
    An audit flags new nodes because `lsmod` does not list `nvidia_peermem`. They have a recent kernel and the open GPU
    driver. Their NCCL logs show `GDRDMA`, and their all-reduce matches the baseline. What should you do?
  choices:
    - wrong: Load the module, since the nodes are staging in host memory
      why: The log would then lack `GDRDMA`.
    - wrong: Load `nvidia-fs`, which replaces it on recent kernels
      why: That module is for GPUDirect Storage.
    - wrong: Turn off ACS, since it keeps the module from loading
      why: ACS changes where PCIe traffic goes, and not which modules load.
    - right: Correct the audit, since the nodes are using DMA-BUF
      why: Either mechanism gives GPUDirect RDMA. Check the path that NCCL took, and not the module.

- id: magnum-gdr
  objectives: [4.4]
  stem: After a rebuild, NCCL on a bare-metal node uses `NET/IB` but no longer shows `GDRDMA`, and bandwidth has dropped.
    Which two things should you check? Choose two.
  choices:
    - wrong: Whether the `nvidia-fs` module is loaded
      why: That is for GPUDirect Storage.
    - right: Whether the chosen adapters are close to their GPUs on PCIe
      why: NCCL turns the direct path off beyond a set distance.
    - wrong: Whether the subnet manager is running
      why: Traffic is flowing over InfiniBand already.
    - right: Whether `nvidia-peermem` or DMA-BUF support is available
      why: One of them is needed for the adapter to reach GPU memory.

- id: magnum-bootstrap
  objectives: [4.4]
  stem: A job works on one node and hangs during NCCL initialization on two. The log shows its bootstrap using `virbr0`,
    which has the same address on both nodes. What fixes it?
  choices:
    - right: Setting `NCCL_SOCKET_IFNAME` to the management interface
      why: Ranks first meet over IP, and need addresses that they can reach.
    - wrong: Setting `NCCL_IB_HCA` to the nodes' compute adapters
      why: That selects RDMA devices, which are used after the bootstrap.
    - wrong: Setting `NCCL_P2P_DISABLE=1` on both nodes
      why: That concerns GPUs within a node.
    - wrong: Raising the framework's timeout
      why: The address will never become reachable.

- id: magnum-gds-after-update
  objectives: [4.4]
  reserved: true
  stem: >-
    After a kernel update, a job that reads local NVMe through cuFile still gives right answers, but is slower and uses
    more CPU. `gdscheck -p` now lists NVMe as Unsupported. NCCL runs at its usual speed. What is the likeliest remedy?
  choices:
    - right: Build the GDS kernel modules for the new kernel
      why: Without them there is no direct path, and cuFile falls back to copying through host memory.
    - wrong: Set `allow_compat_mode` to false in `cufile.json`
      why: The slow reads would become failed reads.
    - wrong: Load `nvidia-peermem` at each boot of the node
      why: That serves GPUDirect RDMA, which NCCL shows to be working.
    - wrong: Restart Fabric Manager, and then the job
      why: It sets up NVLink, which file reads do not need.

- id: magnum-narrow
  objectives: [4.4]
  reserved: true
  stem: >-
    One node makes every multi-node job slow. Alone, its all-reduce matches its peers'. Each of its adapters reaches
    line rate in `ib_write_bw`, and a third of that with `--use_cuda`. Which check comes next?
  choices:
    - wrong: The error counters of its cables and leaf ports
      why: The host-memory test used the same links at line rate.
    - wrong: The state of its NVLinks and of Fabric Manager
      why: The single-node test has cleared those.
    - right: ACS on the PCIe switches between its GPUs and adapters
      why: Only transfers from GPU memory are slow, which points to the GPUDirect RDMA path.
    - wrong: The PCIe width at which its adapters have trained
      why: A narrow adapter link would slow the host-memory test too.
